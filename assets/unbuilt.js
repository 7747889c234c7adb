// Only the page's source loads this. The build puts the real loader in its place.
addEventListener("DOMContentLoaded", () => {
  const byId = (id) => document.getElementById(id);
  byId("boot").hidden = true;
  byId("boot-error").hidden = false;
  byId("boot-cause").textContent = "This is the page's source, which has not been built. Run “make run” in its folder.";
  byId("boot-retry").onclick = () => location.reload();
});
