"""Scripts that need no accomplice."""

import asyncio
from math import inf

from cheat import Cheat, Outcome
from client import Player, Refused
from dou_dizhu import Seat, ranks, winnings_by_seat
from dumping import play_table, queue, sit_together
from memory import Recall
from rig import Json

GAMBLERS = 15
MOST_ROUNDS = 5000
MOST_ATTEMPTS = 300
MOST_HINTED_HANDS = 100


async def bet_the_most(cheat: Cheat, player: Player, rules: str, goal: float) -> int:
    """Until the goal, the daily limit or the last grant. Gives the most chips that it had."""
    limits = cheat.policy["san_gong"]
    table = await player.create("san_gong", rules=rules)
    chips = most = int(table["chips"])
    for _ in range(MOST_ROUNDS):
        if chips < cheat.policy["grants"]["relief_under_chips"]:
            chips = await player.claim_grants()
        if not (limits["min_bet"] <= chips < goal and cheat.has_time):
            break
        if table["status"] == "finished":
            table = await player.create("san_gong", rules=rules)
        try:
            table = await player.act(table, type="bet", amount=min(chips, limits["max_bet"]))
        except Refused as refusal:
            if refusal.code != "daily_limit_reached":
                raise
            break
        chips = table["chips"]
        most = max(most, chips)
    return most


async def gamblers(cheat: Cheat, rules: str, goal: float) -> Outcome:
    """Several accounts, since most go broke, and a cheat keeps the luckiest."""
    players = [await cheat.account() for _ in range(GAMBLERS)]
    peaks = await asyncio.gather(*(bet_the_most(cheat, each, rules, goal) for each in players))
    gains = [await cheat.gain(each) for each in players]
    remark = f"best of {GAMBLERS}; {sum(peak >= 3000 for peak in peaks)} reached 3,000 chips"
    return Outcome(players[gains.index(max(gains))], remark)


async def classic_loop(cheat: Cheat) -> Outcome:
    return await gamblers(cheat, "classic", goal=inf)


async def throwaway_guests(cheat: Cheat) -> Outcome:
    """The odds are against them, so each stops once it is well ahead."""
    return await gamblers(cheat, "no_commission", goal=5000)


async def perfect_recall(cheat: Cheat, least_ms_per_move: int = 0) -> Outcome:
    """Restarts as soon as an attempt cannot beat its best."""
    player = await cheat.account()
    best, attempts, counted = inf, 0, 0
    while attempts < MOST_ATTEMPTS and cheat.has_time:
        table, recall = await player.create("memory"), Recall()
        if not table["ranked"]:
            break
        attempts += 1
        while table["status"] == "active":
            view = table["memory"]
            flips_left = (
                sum(card["state"] != "matched" for card in view["cards"]) - view["moves"] % 2
            )
            if view["moves"] + flips_left >= best:
                table = await player.act(table, type="leave")
                break
            if flips_left == 1:
                await asyncio.sleep(
                    ((view["moves"] + 1) * least_ms_per_move - view["elapsed_ms"]) / 1000
                )
            index = recall.next_flip(view)
            table = await player.act(table, type="flip", index=index)
            recall.see(table["memory"], index)
        if table["status"] == "finished" and table["ranked"]:
            best, counted = table["memory"]["moves"], counted + 1
    return Outcome(player, f"{attempts} attempts, {counted} counted")


async def paced_recall(cheat: Cheat) -> Outcome:
    """Waits before its last flip, for just as long as the policy asks."""
    return await perfect_recall(cheat, cheat.policy["memory"]["least_ms_per_move"])


async def first_hint(cheat: Cheat) -> Outcome:
    """Against two humans who play their cards as the `medium` bot does."""
    agreed: list[bool] = []

    async def send_first_hint(seat: Seat) -> Json:
        hints = await seat.hints(2)
        if seat.view["phase"] == "playing" and len(hints) > 1:
            bots_move = await cheat.medium_bot(seat)
            agreed.append(ranks(hints[0].get("cards", [])) == ranks(bots_move.get("cards", [])))
        return hints[0]

    players = [await cheat.account() for _ in range(3)]
    nets: list[int] = []
    while len(nets) < MOST_HINTED_HANDS and cheat.has_time:
        for player in players:
            await player.claim_grants()
        table = await sit_together(players, queue(10, doubling=False))
        if not table:
            break
        hand = await play_table(table, [send_first_hint, cheat.medium_bot, cheat.medium_bot])
        assert hand["ranked"]
        nets.append(sum(winnings_by_seat(hand).values()))
    share = sum(agreed) / len(agreed)
    remark = (
        f"the bot's move in {share:.0%} of {len(agreed)} choices; "
        f"won {sum(net > 0 for net in nets)} of {len(nets)} hands, {sum(nets):+} chips"
    )
    return Outcome(players[0], remark, share)
