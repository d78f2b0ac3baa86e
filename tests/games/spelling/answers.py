from playhall.games.spelling.sample import SAMPLE


def any_answer(state, seat, rng):
    return rng.choice([SAMPLE.words[len(state.answers[seat])].word, " Couldn’t ", "frend", "?"])
