"""The lesson kit: the frame that pages through screens, and the parts that go on them."""
