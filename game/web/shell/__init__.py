"""What surrounds every screen: routing, input, sound, storage, notices, the boss screen."""
