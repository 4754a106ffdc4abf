import DefaultTheme from 'vitepress/theme';
import { LivePicture } from './live-picture.js';
import './style.css';

export default {
  extends: DefaultTheme,
  enhanceApp: ({ app }) => void app.component('LivePicture', LivePicture),
};
