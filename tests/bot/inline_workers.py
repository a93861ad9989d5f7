"""Workers that run each job in the test's own process. test_workers.py and the live tests use the real ones."""

import asyncio
import math
import pickle

from bot.workers import Workers


def as_sent(thing):
    """What another process would receive. It fails for what could not be sent."""
    return pickle.loads(pickle.dumps(thing))


class InlinePool:
    async def run(self, job, arguments):
        await asyncio.sleep(0)  # Other requests go on while a job runs.
        job, arguments = as_sent((job, arguments))
        try:
            return as_sent(job(*arguments))
        except Exception as error:
            raise as_sent(error) from error


class InlineWorkers(Workers):
    """No process has to start, and a busy machine cannot starve one past its deadline."""

    quick_seconds = math.inf

    def __init__(self):
        super().__init__(1)
        self.quick = self.heavy = InlinePool()
