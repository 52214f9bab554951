import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import "./pages.css";
import RecipeCatalog from "./RecipeCatalog.vue";

export default {
  extends: DefaultTheme,
  enhanceApp: ({ app }) => void app.component("RecipeCatalog", RecipeCatalog),
} satisfies Theme;
