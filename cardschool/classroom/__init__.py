"""Classes, their learners, the work set for them, and the teacher's report."""
