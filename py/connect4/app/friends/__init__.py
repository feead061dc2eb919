"""Games with someone elsewhere: one kind of game, which links or relays carry.

Each message holds the whole game, so any one is enough, and their order does not matter.

    link.py       a message, as text
    games.py      what a message does to a game
    room.py       a live game's keys, its letters, and who has its seats
    panel.py      their part of the view
    live.py       playing through relays
    lobby.py      inviting and joining
    exchange.py   playing by link, resigning and rematches
    view.py       what the page says of it all
"""
