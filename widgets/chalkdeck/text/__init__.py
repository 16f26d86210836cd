"""Every sentence that a user reads, in Traditional Chinese, English and Japanese."""
