"""A card's move on a number: its steps, pictures and known errors."""
