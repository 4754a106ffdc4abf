import DefaultTheme from 'vitepress/theme';
import { h } from 'vue';
import still from '../../../docs/images/tutorial-7.jpg';
import { LivePicture } from './live-picture.js';
import './style.css';

const fireball = () =>
  h(LivePicture, { step: '7' }, () => h('img', { src: still, alt: 'A fireball explodes' }));

export default {
  extends: DefaultTheme,
  Layout: () => h(DefaultTheme.Layout, null, { 'home-hero-image': fireball }),
  enhanceApp: ({ app }) => void app.component('LivePicture', LivePicture),
};
