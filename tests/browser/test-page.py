#!/usr/bin/python3
# SPDX-License-Identifier: MIT
"""Plays an exported collection in Chromium. Usage: test-page.py TESSERA_CLI"""
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

CLI = sys.argv.pop(1)
COLLECTION = pathlib.Path(__file__).parent.parent / "data/documents/v2-partition-collection.tessera"


class Page(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        page = pathlib.Path(folder.name) / "page.html"
        subprocess.run([CLI, "partition", "--collection", "--file", COLLECTION, "--output", page],
                       check=True, env={"LC_ALL": "C.UTF-8"})

        options = webdriver.ChromeOptions()
        # Its sandbox does not run as root, which CI is. No host has an address, so the page is offline.
        for argument in ("--headless=new", "--no-sandbox", "--window-size=800,1000",
                         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost"):
            options.add_argument(argument)
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(self.browser.quit)
        self.browser.get(page.as_uri())

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def find(self, name):
        return self.browser.find_element(By.ID, name)

    def cell(self, index):
        return self.browser.find_elements(By.CSS_SELECTOR, "[role=gridcell]")[index]

    def click(self, *cells):
        for index in cells:
            self.cell(index).click()

    def test_titles_stay_text(self):
        self.assertEqual(self.find("title").text, "Rain & <b>Shine</b> </script>")
        self.assertEqual(self.browser.title, "Rain & <b>Shine</b> </script>")
        self.assertEqual(self.find("name").text, "<img src=x> “One”")
        self.assertEqual(self.browser.find_elements(By.CSS_SELECTOR, "img, b"), [])

    def test_solved_by_clicks(self):
        self.click(0, 1, 2)
        self.assertIn("broken", self.cell(0).get_attribute("class"))
        self.find("undo").click()
        self.click(1, 4, 3, 6, 7)
        self.assertEqual(self.find("status").text, "Finished groups: 2 of 3")
        self.browser.refresh()
        self.click(2, 5, 8)
        self.assertEqual(self.find("status").text, "Solved!")

        self.find("next").click()
        self.click(0, 4, 5, 2, 6, 7, 9, 10, 11)
        self.assertEqual(self.find("status").text, "Every puzzle is solved!")

    def test_drag_and_keys(self):
        ActionChains(self.browser).click_and_hold(self.cell(2)).move_to_element(self.cell(8)).release().perform()
        self.cell(0).send_keys(Keys.SHIFT, Keys.RIGHT, Keys.DOWN)
        self.assertEqual(self.find("status").text, "Finished groups: 2 of 3")


unittest.main()
