"""`python -m hardplay` is the command."""

from hardplay_command import main

main()
