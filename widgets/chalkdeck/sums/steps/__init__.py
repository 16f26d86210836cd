"""A sum, or a card's move around one, worked out in the steps that a child is taught.

A step holds every number that its sentence and its picture need. Among them, `turn` says how far
the written method has come, and `makes` that the sentence ends by naming the result.
"""
