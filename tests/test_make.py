"""One command regenerates every derived file."""

from pathlib import Path

from tools.make import __main__ as make
from tools.make import voice


def test_no_maker_is_left_out():
    tools = Path(make.__file__).parent.glob("[a-z]*.py")
    makers = {path.stem for path in tools if '__name__ == "__main__"' in path.read_text(encoding="utf-8")}
    # Props are copied by name from another project, and derive from nothing here.
    # The golf proofs are searched for, and any that the tests accept will do.
    # The draughts weights are learnt, and a new set has to be measured again.
    assert makers - {"props", "golf_proofs", "draughts_weights"} == set(make.MAKERS), (
        "add it to MAKERS in tools/make/__main__.py"
    )


def test_what_is_skipped_or_fails_is_said_and_stops_nothing_else(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    ran = []
    monkeypatch.setattr(make, "run", lambda maker, voices: ran.append(maker) or maker != "texts")
    assert make.main(["manual", "music", "voice", "texts"]) == 1
    assert ran == ["texts", "manual"]
    said = dict(line.split(": ", 1) for line in capsys.readouterr().out.splitlines()[-4:])
    assert (said["texts"], said["manual"]) == ("FAILED", "made")
    assert said["music"].startswith("skipped, for lack of fluidsynth")
    assert "the voice ff_siwis.bin" in said["voice"]


def test_the_voice_records_what_is_missing_then_what_is_out_of_date_and_drops_the_rest(monkeypatch, tmp_path):
    class Speaker:
        def record(self, phrase, language):
            recorded.append(phrase)
            return voice.recipe(phrase, language).encode()

    recorded = []
    monkeypatch.setattr(voice, "clip", lambda phrase, language: tmp_path / f"{phrase}.opus")
    voice.bring_up_to_date("en", ["kept", "gone"], Speaker, refresh=True)
    voice.bring_up_to_date("en", ["kept", "new"], Speaker, refresh=True)
    monkeypatch.setitem(voice.SHORT_SPEEDS, "en", 0.5)
    voice.bring_up_to_date("en", ["kept", "plain"], Speaker, refresh=False)
    voice.bring_up_to_date("en", ["kept", "newer"], Speaker, refresh=True)
    assert recorded == ["kept", "gone", "new", "plain", "newer", "kept"]
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["kept", "newer"]
