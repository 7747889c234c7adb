"""What the page needs only once a gamepad is connected."""
