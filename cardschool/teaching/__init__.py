"""What a teacher does with the games: own deals, rulings, the projector and paper."""
