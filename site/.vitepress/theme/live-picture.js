import { withBase } from 'vitepress';
import { h, onMounted, onUnmounted, ref } from 'vue';

/** A still, with a step of the tutorial running over it. It runs only while in view, as each has a WebGL context. */
export const LivePicture = {
  props: { step: String },
  setup(props, { slots }) {
    const box = ref();
    const isInView = ref(false);
    const width = ref(0);
    const observers = [];

    onMounted(() => {
      if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
      observers.push(
        new IntersectionObserver((entries) => (isInView.value = entries.at(-1).isIntersecting)),
        new ResizeObserver(([entry]) => (width.value = entry.contentRect.width)),
      );
      for (const observer of observers) observer.observe(box.value);
    });
    onUnmounted(() => observers.forEach((observer) => observer.disconnect()));

    // The tutorial's program takes its size once, so a new width gets a new frame.
    const frame = () =>
      h('iframe', {
        key: width.value,
        src: withBase(`/tutorial/${props.step}/`),
        tabindex: -1,
        'aria-hidden': true,
      });
    return () => h('span', { ref: box, class: 'live-picture' }, [slots.default(), isInView.value && frame()]);
  },
};
