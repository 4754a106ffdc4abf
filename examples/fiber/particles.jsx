// Iskra as two components. Each frees what it made, also when it unmounts before that has arrived.
import { useFrame, useThree } from '@react-three/fiber';
import { createLayer } from 'iskra/three';
import { createContext, use, useEffect, useRef, useState } from 'react';

const Stage = createContext();

/** Holds a layer, with `effects` loaded by name, for each `Effect` inside it. Keep `effects` constant. */
export function Particles({ effects, children }) {
  const renderer = useThree((state) => state.gl);
  const [stage, setStage] = useState();

  useEffect(() => {
    let isMounted = true;
    const made = createLayer(renderer);
    const loaded = made.then(async (layer) => {
      const load = async ([name, source]) => [name, await layer.world.load(source)];
      const entries = await Promise.all(Object.entries(effects).map(load));
      if (isMounted) setStage({ layer, effects: Object.fromEntries(entries) });
    });
    return () => {
      isMounted = false;
      setStage(undefined);
      loaded.finally(async () => (await made).dispose());
    };
  }, [renderer, effects]);

  useFrame((_, dt) => stage?.layer.world.update(Math.min(dt, 0.1)));
  return (
    stage && (
      <Stage value={stage}>
        <primitive object={stage.layer} />
        {children}
      </Stage>
    )
  );
}

/** Plays while it is mounted, and follows its place in the scene. Other props are a group's. */
export function Effect({ name, ...props }) {
  const { layer, effects } = use(Stage);
  const anchor = useRef();

  useEffect(() => {
    const instance = layer.world.spawn(effects[name]);
    layer.attach(instance, anchor.current);
    return () => instance.dispose();
  }, [layer, effects, name]);

  return <group ref={anchor} {...props} />;
}
