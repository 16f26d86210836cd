"""The forms in which a teacher makes a lesson, beside a preview."""
