"""Classes, activities and answers, kept in SQLite."""
