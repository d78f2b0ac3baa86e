"""Who people are: names, accounts, signing in, profiles and moderation."""
