"""Tables: playing a game step by step, alone or together, and the rulebook."""
