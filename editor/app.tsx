import { computed } from '@preact/signals';
import { isParsed, text } from './document/document.js';
import { EmitterList, Inspector, Params } from './forms/index.js';
import { formsWidth, isTextShown, type PaneWidth, textWidth } from './layout.js';
import { Preview, Timeline } from './preview/index.js';
import { Splitter } from './splitter.js';
import { opened, selected } from './state.js';
import { TextPane } from './text/text-pane.js';
import { TopBar } from './top-bar.js';
import { Boundary } from './ui/index.js';
import { Toasts } from './ui/toast.js';
import './app.css';

const sized = ({ pixels, min }: PaneWidth) => ({ flexBasis: `${pixels.value}px`, minWidth: `${min}px` });

/** Another effect's form starts at its top, and so does the effect's own. From emitter to emitter the place is kept. */
const scrollKey = computed(() => `${opened.value} ${selected.value < 0}`);

function FormsSide() {
  return (
    <aside class="app-forms" aria-label="Settings" style={sized(formsWidth)}>
      <div class="app-outline" inert={!isParsed.value}>
        <Boundary name="The list of emitters" retryOn={text}>
          <EmitterList />
          <Params />
        </Boundary>
      </div>
      <div key={scrollKey.value} class="app-inspector" inert={!isParsed.value}>
        <Boundary name="The form" retryOn={text}>
          <Inspector />
        </Boundary>
      </div>
      <Splitter label="Width of the settings" width={formsWidth} side="left" />
    </aside>
  );
}

function TextSide() {
  return (
    <aside class="app-text" aria-label="Text" hidden={!isTextShown.value} style={sized(textWidth)}>
      <Splitter label="Width of the text" width={textWidth} side="right" />
      <Boundary name="The text pane" retryOn={text}>
        <TextPane />
      </Boundary>
    </aside>
  );
}

export function App() {
  return (
    <div class="app">
      <TopBar />
      <div class="app-panes">
        <FormsSide />
        <main class="app-stage">
          <div class="app-preview">
            <Boundary name="The preview" retryOn={text}>
              <Preview />
            </Boundary>
          </div>
          <Boundary name="The timeline" retryOn={text}>
            <Timeline />
          </Boundary>
        </main>
        <TextSide />
      </div>
      <Toasts />
    </div>
  );
}
