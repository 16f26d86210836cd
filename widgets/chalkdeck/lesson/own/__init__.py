"""A teacher's own lesson, made with forms. It is data, which the same `Lesson` shows."""
