async def add_list(service, guild, name, data):
    """Uploads a list with no Discord in between."""

    async def download():
        return data

    return await service.word_lists.upload(guild, name, f"{name}.txt", download)
