"""What the load benchmarks and the tests of `serve` share: a real server, and simulated people to use it."""
