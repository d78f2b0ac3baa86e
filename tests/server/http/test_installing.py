import struct


async def test_the_manifest_has_the_halls_name_and_icons_of_the_sizes_that_it_says(live):
    assert (await live.get("/api/manifest.webmanifest"))[1]["name"] == "Playhall"
    owner = await live.guest("Owner", password="correct horse", register=True)
    await owner.request("claim_hall", key=live.owner_key)
    await owner.request("settings", name='Chez "Ama"')
    _, manifest = await live.get("/api/manifest.webmanifest")
    assert manifest["name"] == 'Chez "Ama"'
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in *manifest["icons"], {"src": "/static/icons/apple-180.png", "sizes": "180x180"}:
        async with live.http.get(live.url + icon["src"]) as response:
            assert response.content_type == "image/png"
            assert "{}x{}".format(*struct.unpack_from("!II", await response.read(), 16)) == icon["sizes"]


async def test_there_is_a_service_worker_for_each_language_and_no_other(live):
    for language, status in ("fr", 200), ("xx", 404):
        async with live.http.get(f"{live.url}/service-worker.{language}.js") as response:
            assert (response.status, "injoignable" in await response.text()) == (status, status == 200)
