"""The attributes and methods of <connect-four>, which the terminal plays through too."""
