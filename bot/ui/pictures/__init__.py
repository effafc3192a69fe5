"""Pictures: the scene of each game, and the dice, figures and bars that they share. They hold no words."""
