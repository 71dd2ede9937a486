from tests.faults.conftest import bot, discord  # noqa: F401
