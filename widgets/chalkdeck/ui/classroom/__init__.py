"""The live classroom: the teacher's page and the pupils'."""
