"""What every widget and screen is built on."""
