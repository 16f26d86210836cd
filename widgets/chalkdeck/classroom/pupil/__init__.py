"""The page on a pupil's device."""
