"""The studio: a user's bots, and the conversation with the sandbox that runs them."""
