# A tetromino bot in Python: stepcade tournament tetromino --bots 'bcts,exec:python3 examples/low-bot.py'
# It puts each piece as low as it can go. It also takes a seat in `stepcade match versus`.
import json
import random
import sys

dice = random.Random()

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        dice.seed(message["seed"])  # so that every game can be played again
    elif message["type"] == "choose":
        places = [action for action in message["legal"] if action["type"] == "place"]
        lowest = max(place["y"] for place in places)  # y goes down
        choice = dice.choice([place for place in places if place["y"] == lowest])
        print(json.dumps(choice), flush=True)  # without the flush, the answer would never leave
