"""Problems, their marking, children's habits, the practice page and worksheets."""
