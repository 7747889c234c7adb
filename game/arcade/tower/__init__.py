"""What Tower Stack says, and how far its campaign has come."""
