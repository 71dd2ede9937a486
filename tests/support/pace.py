"""An outbox that holds nothing back."""

from cogs.delivery.transport.outbox import Pace

UNPACED = Pace(requests=10**9, window=0, gap=0, each=10**9, each_window=0, channel_window=0, backoff=(0.01,) * 4)
