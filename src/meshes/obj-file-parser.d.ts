declare module 'obj-file-parser' {
  interface Vector {
    x: number;
    y: number;
    z: number;
  }

  export interface Face {
    material: string;
    /** Each counts from 1, and is 0 where there is none. */
    vertices: { vertexIndex: number; textureCoordsIndex: number; vertexNormalIndex: number }[];
  }

  export interface ObjModel {
    vertices: Vector[];
    vertexNormals: Vector[];
    textureCoords: { u: number; v: number }[];
    faces: Face[];
  }

  export default class ObjFile {
    constructor(text: string);
    parse(): { models: ObjModel[] };
  }
}
