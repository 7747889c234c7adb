"""Play the site in the stock browsers that Playwright cannot drive."""
