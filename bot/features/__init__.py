"""What the bot does. A feature is `async (app, caller, argument) -> Reply`, and knows nothing of Discord."""
