"""What only the site has: its address, the players' cards, History and the dialogs."""
