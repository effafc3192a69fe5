import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.delivery.one_piece import OnePiece


async def test_a_real_form_parser_reads_the_upload_back():
    png, said, parts = bytes(range(256)) + b"\r\n--\r\n", '{"content": "🎲"}', []

    async def receive(request):
        async for part in await request.multipart():
            parts.append((part.name, part.filename, part.headers["Content-Type"], bytes(await part.read())))
        return web.Response()

    app = web.Application()
    app.router.add_post("/", receive)
    async with TestServer(app, host="127.0.0.1") as server, aiohttp.ClientSession() as session:
        upload = OnePiece(session, said.encode(), "picture.png", png)
        async with upload.request("POST", str(server.make_url("/")), data=None, headers={}) as response:
            assert response.status == 200
    assert parts == [
        ("payload_json", None, "application/json", said.encode()),
        ("files[0]", "picture.png", "image/png", png),
    ]
