import '@fontsource-variable/inter/wght.css';
import '@fontsource/cinzel/600.css';
import { mount } from 'svelte';
import App from './App.svelte';
import './styles/controls.css';
import './styles/theme.css';

mount(App, { target: document.body });
