"""Where `kitty-games`, `python -m kitty` and the downloads begin."""

import sys


def main() -> int:
    try:
        # Loading takes long enough for a Ctrl-C to fall in it.
        from kitty import cli

        return cli.main()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        from kitty import failure

        words, file = f"{failure.CANNOT_LOAD}\n{error!r}", failure.log()
        if sys.stderr:
            print("kitty-games:", *words.splitlines(), file=sys.stderr)
        if failure.is_unseen(sys.argv[1:]):
            failure.show(words, file)
        return 1


if __name__ == "__main__":
    sys.exit(main())
