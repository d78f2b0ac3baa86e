"""The main journey in Firefox. Every other browser test runs in Chromium."""

import pytest

from playhall.games import load
from tests.web.firefox import Window, firefox
from tests.web.test_whole_matches import random_match


def shortest_won_match(game_id):
    game = load(game_id)
    matches = [random_match(game, seed) for seed in range(150)]
    moves, end = min((match for match in matches if game.outcome(match[1]).winners), key=lambda match: len(match[0]))
    return moves, game.outcome(end).winners[0]


def invite(host, game):
    host.find(f"game-tile[data-family={load(game).family}] .summary").click()
    host.find(f"input[name=game][value={game}]").click()
    host.find("dialog [aria-label='Invite a friend']").click()
    host.find(".invitation .note:not(:empty)")
    return host.find(".invitation input").get_property("value")


def meet_again(host, guest, game):
    host.find("a.brand").click()
    guest.go(invite(host, game))
    return in_turn_order(host, guest)


def in_turn_order(*windows):
    tones = [window.find("[data-status=playing] .status").get_attribute("data-tone") for window in windows]
    return windows if tones[0] == "turn" else windows[::-1]


def play(pair, moves, first_ply=0):
    for ply, move in enumerate(moves, first_ply):
        pair[ply % 2].play(ply, move)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.telnetlib. is deprecated")
def test_two_people_play_three_games_through_a_restart(own_hall, tmp_path):
    with firefox(tmp_path) as driver:
        ama = Window(driver, own_hall.url)
        ama.find("home-welcome input").send_keys("Ama")
        kofi = Window(driver, invite(ama, "oware"), private=True)
        kofi.find("main input").send_keys("Kofi")
        kofi.press("Join the match")

        pair = in_turn_order(ama, kofi)
        moves, winner = shortest_won_match("oware")
        play(pair, moves[:2])
        pair[0].find("[data-ply='2']")
        own_hall.kill()
        ama.reads("Reconnecting")
        own_hall.start()
        play(pair, moves[2:], 2)
        pair[winner].reads("You won", "h2")

        pair = meet_again(ama, kofi, "checkers")
        play(pair, ["11-15", "22-18", "15x22", "25x18"])
        pair[0].find("[data-ply='4']")
        assert pair[0].run("return document.querySelectorAll('.board .piece').length") == 22
        pair[0].press("Resign")
        pair[0].find("dialog[open] .button:last-child").click()
        pair[1].reads("You won", "h2")

        meet_again(ama, kofi, "words")
        for window in ama, kofi:
            window.find(".word-picker input").send_keys("plant\ue007")
        for window, guess, ply in (kofi, "train", 3), (kofi, "plant", 4), (ama, "plant", 5):
            for letter in guess:
                window.press(letter)
            window.find(".word-keys .enter").click()
            window.find(f"[data-ply='{ply}']")
        ama.reads("You won", "h2")
        assert [window.run("return faults") for window in (ama, kofi)] == [[], []]
