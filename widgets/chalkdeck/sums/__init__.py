"""Ordinary sums, and a card's move around one: their steps, pictures and known errors."""
