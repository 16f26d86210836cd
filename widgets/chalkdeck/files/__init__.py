"""What is kept on the teacher's device: saved games and the log."""
