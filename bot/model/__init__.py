"""What a match, a standing, a rating, a belt and a tournament are, and their rules. No SQL, clock or Discord."""
