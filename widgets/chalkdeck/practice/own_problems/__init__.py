"""The parts of reading a teacher's list: its numbering, its sums and cards, and its words."""
