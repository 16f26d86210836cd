"""What a class knows, on screen and in a spreadsheet."""
