"""Runs `bananagrams` against the loopback Discord at LOOPBACK_PORT. Run by path: it imports nothing from the tests."""

import os
import socket
import threading
import time


def point_at(port):
    import discord.gateway
    import discord.http
    import discord.webhook.async_
    import yarl

    discord.http.Route.BASE = discord.webhook.async_.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def refuse_other_hosts():
    """Makes every look-up but 127.0.0.1 fail, in case discord.py has an address that `point_at` missed."""
    resolve = socket.getaddrinfo

    def loopback_only(host, *arguments, **options):
        if host != "127.0.0.1":
            raise socket.gaierror(f"a test may not reach {host}")
        return resolve(host, *arguments, **options)

    socket.getaddrinfo = loopback_only


def die_with(parent):
    """Exits when the parent process ends, so that a test which is killed leaves no bot running."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


# The bot's spawned workers import this file again.
if __name__ == "__main__":
    threading.Thread(target=die_with, args=(os.getppid(),), daemon=True).start()
    refuse_other_hosts()
    point_at(int(os.environ["LOOPBACK_PORT"]))
    import bot

    bot.main()
